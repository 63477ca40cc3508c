"""Speed, as ratios within one run. The browser tests share its browser and its server."""
