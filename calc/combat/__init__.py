"""The fight model that all games share: state, commands, events and their stored formats."""
