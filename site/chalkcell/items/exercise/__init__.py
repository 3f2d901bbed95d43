"""An exercise: code that the learner writes, and that is run on cases."""
