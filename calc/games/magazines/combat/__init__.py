"""A Traveller fight: what each mount holds, fires and reloads. The survey has no combat rules."""
