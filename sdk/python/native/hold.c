#include "hold.h"

#include <structmember.h>

/* The collector knows neither type. So in a cycle they outlast every finaliser that might use them. */
typedef struct Hold {
    PyObject base;
    larder_asset* asset;
    const larder_type* layout;
    const void* data;
} Hold;

/* A read-only buffer inside a held asset. */
typedef struct Loan {
    PyObject base;
    PyObject* hold;
    void* start;
    Py_ssize_t size;
} Loan;

static PyTypeObject* hold_type;
static PyTypeObject* loan_type;

static void free_object(PyObject* self) {
    PyTypeObject* type = Py_TYPE(self);
    PyObject_Free(self);
    Py_DECREF((PyObject*)type);
}

/* An opaque asset's destructor may wait for a thread that is reading a source in Python. */
static void free_hold(PyObject* self) {
    Hold* hold = (Hold*)self;
    PyThreadState* thread = hold->layout->tag == LARDER_TYPE_OPAQUE ? PyEval_SaveThread() : NULL;
    larder_asset_release(hold->asset);
    if (thread) {
        PyEval_RestoreThread(thread);
    }
    free_object(self);
}

static void free_loan(PyObject* self) {
    Py_DECREF(((Loan*)self)->hold);
    free_object(self);
}

static PyObject* lend(PyObject* self, PyObject* arguments) {
    size_t address = 0;
    Py_ssize_t size = 0;
    Loan* loan = PyArg_ParseTuple(arguments, "kn", &address, &size) ? PyObject_New(Loan, loan_type) : NULL;
    if (loan) {
        loan->hold = Py_NewRef(self);
        /* An empty span may point to nothing, which NumPy takes as a call to allocate. */
        loan->start =
            size ? (void*)address : loan; /* NOLINT(performance-no-int-to-ptr): Python has only numbers */
        loan->size = size;
    }
    return (PyObject*)loan;
}

static int get_buffer(PyObject* self, Py_buffer* view, int flags) {
    return PyBuffer_FillInfo(view, self, ((Loan*)self)->start, ((Loan*)self)->size, 1, flags);
}

/* Python keeps the function of a slot as void*. */
#pragma GCC diagnostic ignored "-Wpedantic"

int hold_add_types(PyObject* module) {
    static PyMemberDef addresses[] = {
        {"asset", T_ULONG, offsetof(Hold, asset), READONLY, NULL},
        {"layout", T_ULONG, offsetof(Hold, layout), READONLY, NULL},
        {"data", T_ULONG, offsetof(Hold, data), READONLY, NULL},
        {0},
    };
    static PyMethodDef methods[] = {{"lend", lend, METH_VARARGS, NULL}, {0}};
    PyType_Slot of_hold[] = {
        {Py_tp_dealloc, free_hold}, {Py_tp_members, addresses}, {Py_tp_methods, methods}, {0}};
    PyType_Slot of_loan[] = {{Py_tp_dealloc, free_loan}, {Py_bf_getbuffer, get_buffer}, {0}};
    const unsigned flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION;
    PyType_Spec hold = {"larder._direct.Hold", sizeof(Hold), 0, flags, of_hold};
    PyType_Spec loan = {"larder._direct.Loan", sizeof(Loan), 0, flags, of_loan};
    hold_type = (PyTypeObject*)PyType_FromSpec(&hold);
    loan_type = hold_type ? (PyTypeObject*)PyType_FromSpec(&loan) : NULL;
    return loan_type ? PyModule_AddType(module, hold_type) : -1;
}

PyObject* hold_asset(larder_asset* asset) {
    Hold* hold = PyObject_New(Hold, hold_type);
    if (!hold) {
        larder_asset_release(asset);
        return NULL;
    }
    larder_asset_info info = {.struct_size = sizeof info};
    larder_asset_describe(asset, &info);
    hold->asset = asset;
    hold->layout = info.layout;
    hold->data = larder_asset_data(asset, NULL);
    return (PyObject*)hold;
}
