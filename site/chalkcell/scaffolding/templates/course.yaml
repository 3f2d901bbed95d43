« hint("course") »
# Learners' saved work is kept under this id. Do not change it once the course is published.
« entry("id", id) »
« entry("title", title) »
languages: [« languages | join(", ") »]
{% if packages %}
packages: [« packages | join(", ") »]
{% endif %}
# When a learner may see a solution: never, after-solving or on-request.
solutions: never
