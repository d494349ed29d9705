#ifndef LARDER_PYTHON_JSON_H
#define LARDER_PYTHON_JSON_H

#include <Python.h>

#include <larder/kinds/data.h>

/* A document as lists and dicts. */
PyObject* json_to_python(const larder_json* json);

#endif
