"""From a class's hand-in files to its gradebook."""
