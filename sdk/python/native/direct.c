/* The module larder._direct: the calls that are made once per file, where cffi's conversions would cost more
 * than the work, and the loops that make an object per item. Pointers come and go as numbers.
 *
 * It is C because a thread that takes the GIL back as Python exits is unwound, which C++ does not survive. */
#include <Python.h>

#include "hold.h"
#include "json.h"

/* A _c.Held, which keeps its pointer alive for the call. */
static int to_pointer(PyObject* held, void* out) {
    PyObject* address = PyTuple_GetItem(held, 1);
    return address && (*(void**)out = PyLong_AsVoidPtr(address)) != NULL;
}

static larder_str to_str(const char* data, Py_ssize_t size) {
    return (larder_str){data, (uint64_t)size};
}

/* What _requests.request gives. */
static int to_request(PyObject* fields, void* out) {
    larder_request* request = out;
    *request = (larder_request){.struct_size = sizeof *request};
    larder_str* const texts[] = {&request->path, &request->kind, &request->label, &request->settings};
    for (Py_ssize_t i = 0; i < 4; ++i) {
        PyObject* bytes = PyTuple_GetItem(fields, i);
        char* data = NULL;
        Py_ssize_t size = 0;
        if (!bytes || PyBytes_AsStringAndSize(bytes, &data, &size) < 0) {
            return 0;
        }
        *texts[i] = to_str(data, size);
    }
    return 1;
}

static PyObject* from_path(larder_str path) {
    return PyUnicode_DecodeUTF8(path.data, (Py_ssize_t)path.size, "surrogateescape");
}

static PyObject* from_handle(larder_handle handle) {
    return Py_BuildValue("KK", (unsigned long long)handle.store, (unsigned long long)handle.id);
}

/* A _problems.Report, or None if there is nothing to tell. */
static PyObject* report(larder_status status, larder_problems* problems) {
    return status != LARDER_OK || problems ? Py_BuildValue("IN", status, PyLong_FromVoidPtr(problems))
                                           : Py_NewRef(Py_None);
}

/* Takes over `value`. */
static PyObject* with_report(PyObject* value, larder_status status, larder_problems* problems) {
    return Py_BuildValue("NN", value, report(status, problems));
}

static PyObject* find(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_content* content = NULL;
    const char* path = NULL;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "O&y#", to_pointer, &content, &path, &size)) {
        return NULL;
    }
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_content_find(content, to_str(path, size), NULL);
    PyEval_RestoreThread(thread);
    return PyBool_FromLong(status == LARDER_OK);
}

static PyObject* read_file(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_content* content = NULL;
    const char* path = NULL;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "O&y#", to_pointer, &content, &path, &size)) {
        return NULL;
    }
    larder_blob* blob = NULL;
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_content_read(content, to_str(path, size), 0, &blob, &problems);
    PyEval_RestoreThread(thread);
    const larder_bytes bytes = blob ? larder_blob_bytes(blob) : (larder_bytes){0};
    PyObject* copy = PyBytes_FromStringAndSize((const char*)bytes.data, (Py_ssize_t)bytes.count);
    larder_blob_free(blob);
    return with_report(copy, status, problems);
}

static PyObject* decode(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_content* content = NULL;
    larder_request request;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_pointer, &content, to_request, &request)) {
        return NULL;
    }
    larder_asset* asset = NULL;
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_decode(content, &request, &asset, &problems);
    PyEval_RestoreThread(thread);
    return with_report(asset ? hold_asset(asset) : Py_NewRef(Py_None), status, problems);
}

static PyObject* load(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_store* store = NULL;
    larder_scope scope;
    larder_request request;
    if (!PyArg_ParseTuple(arguments, "O&(KK)O&", to_pointer, &store, &scope.store, &scope.id, to_request,
                          &request)) {
        return NULL;
    }
    larder_handle handle = {0};
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_scope_load(store, scope, &request, &handle, &problems);
    PyEval_RestoreThread(thread);
    return with_report(from_handle(handle), status, problems);
}

static PyObject* pin(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_store* store = NULL;
    larder_handle handle;
    if (!PyArg_ParseTuple(arguments, "O&(KK)", to_pointer, &store, &handle.store, &handle.id)) {
        return NULL;
    }
    larder_asset* asset = NULL;
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_store_pin(store, handle, NULL, &asset, &problems);
    PyEval_RestoreThread(thread);
    return with_report(asset ? hold_asset(asset) : Py_NewRef(Py_None), status, problems);
}

/* larder_store_get takes no lock, so the GIL is kept. */
static PyObject* data_of(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_store* store = NULL;
    larder_handle handle;
    if (!PyArg_ParseTuple(arguments, "O&(KK)", to_pointer, &store, &handle.store, &handle.id)) {
        return NULL;
    }
    return PyLong_FromVoidPtr((void*)larder_store_get(store, handle, NULL));
}

static PyObject* batch_add(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_batch* batch = NULL;
    larder_request request;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_pointer, &batch, to_request, &request)) {
        return NULL;
    }
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_batch_add(batch, &request, &problems);
    PyEval_RestoreThread(thread);
    return report(status, problems);
}

static PyObject* batch_result(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_batch* batch = NULL;
    unsigned long long index = 0;
    if (!PyArg_ParseTuple(arguments, "O&K", to_pointer, &batch, &index)) {
        return NULL;
    }
    larder_str path = {0};
    larder_handle handle = {0};
    larder_problems* problems = NULL;
    PyThreadState* thread = PyEval_SaveThread();
    const larder_status status = larder_batch_result(batch, index, &path, &handle, &problems);
    PyEval_RestoreThread(thread);
    return with_report(Py_BuildValue("NN", from_path(path), from_handle(handle)), status, problems);
}

/* Takes over `value`. Like a frozen dataclass's __init__, it goes around __setattr__. */
static int set_slot(PyObject* object, PyObject* name, PyObject* value) {
    const int set = value && PyObject_GenericSetAttr(object, name, value) == 0;
    Py_XDECREF(value);
    return set;
}

static PyObject* files(PyObject* Py_UNUSED(module), PyObject* arguments) {
    larder_listing* listing = NULL;
    PyTypeObject* type = NULL;
    PyObject* slots[3];
    if (!PyArg_ParseTuple(arguments, "O&O!(UUU)", to_pointer, &listing, &PyType_Type, &type, &slots[0],
                          &slots[1], &slots[2])) {
        return NULL;
    }
    PyObject* list = PyList_New(0);
    const larder_file_info* found = NULL;
    for (uint64_t i = 0; list && (found = larder_listing_at(listing, i)) != NULL; ++i) {
        PyObject* file = PyType_GenericAlloc(type, 0);
        if (!file || !set_slot(file, slots[0], from_path(found->path)) ||
            !set_slot(file, slots[1], PyLong_FromUnsignedLongLong(found->size)) ||
            !set_slot(file, slots[2], from_path(found->layer_name)) || PyList_Append(list, file) < 0) {
            Py_CLEAR(list);
        }
        Py_XDECREF(file);
    }
    return list;
}

static PyObject* adopt(PyObject* Py_UNUSED(module), PyObject* address) {
    larder_asset* asset = PyLong_AsVoidPtr(address);
    return asset ? hold_asset(asset) : NULL;
}

static PyObject* json_value(PyObject* Py_UNUSED(module), PyObject* address) {
    const larder_json* json = PyLong_AsVoidPtr(address);
    return json ? json_to_python(json) : NULL;
}

static PyMethodDef functions[] = {
    {"adopt", adopt, METH_O, NULL},
    {"batch_add", batch_add, METH_VARARGS, NULL},
    {"batch_result", batch_result, METH_VARARGS, NULL},
    {"data_of", data_of, METH_VARARGS, NULL},
    {"decode", decode, METH_VARARGS, NULL},
    {"files", files, METH_VARARGS, NULL},
    {"find", find, METH_VARARGS, NULL},
    {"json_value", json_value, METH_O, NULL},
    {"load", load, METH_VARARGS, NULL},
    {"pin", pin, METH_VARARGS, NULL},
    {"read", read_file, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "larder._direct", .m_size = -1,
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__direct(void) {
    PyObject* module = PyModule_Create(&definition);
    if (module && hold_add_types(module) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
