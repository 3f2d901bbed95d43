id: wrong-answers
title: First-year programming tasks
packages: [numpy]
