# The examples for each property in the quick profile. `games.py` tells the profile by this number.
QUICK_EXAMPLES = 30
