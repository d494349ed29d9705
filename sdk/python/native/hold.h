/* The type Hold: a reference to an asset, which lends its memory to NumPy. */
#ifndef LARDER_PYTHON_HOLD_H
#define LARDER_PYTHON_HOLD_H

#include <Python.h>

#include <larder/larder.h>

int hold_add_types(PyObject* module);

/* Takes over the reference, also on failure. */
PyObject* hold_asset(larder_asset* asset);

#endif
