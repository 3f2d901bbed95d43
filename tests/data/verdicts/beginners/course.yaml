id: beginners
title: Everyday Python
languages: [en]
pyodide: [site]
