"""The class report, the teacher's views and the learners' feedback."""
