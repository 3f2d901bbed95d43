"""The files to upload to Moodle and Canvas."""
