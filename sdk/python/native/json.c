#include "json.h"

/* Keys repeat, so the latest of each hash is shared. */
enum { KEY_SLOTS = 256 };
typedef struct Key {
    larder_str text;
    PyObject* object;
} Key;

static PyObject* from_str(larder_str text) {
    return PyUnicode_DecodeUTF8(text.data, (Py_ssize_t)text.size, NULL);
}

/* Borrowed from `keys`. */
static PyObject* shared_key(Key* keys, larder_str text) {
    uint32_t hash = 0;
    for (uint64_t i = 0; i < text.size; ++i) {
        hash = (hash * 31) + (uint8_t)text.data[i];
    }
    Key* key = &keys[hash % KEY_SLOTS];
    if (!key->object || !larder_str_equal(key->text, text)) {
        Py_XDECREF(key->object);
        *key = (Key){text, from_str(text)};
    }
    return key->object;
}

/* An array or an object is still empty. */
static PyObject* value_of(const larder_json_node* node) {
    switch (node->tag) {
    case LARDER_JSON_NULL: return Py_NewRef(Py_None);
    case LARDER_JSON_BOOL: return PyBool_FromLong(node->integer != 0);
    case LARDER_JSON_INTEGER: return PyLong_FromLongLong(node->integer);
    case LARDER_JSON_UNSIGNED: return PyLong_FromUnsignedLongLong((uint64_t)node->integer);
    case LARDER_JSON_NUMBER: return PyFloat_FromDouble(node->number);
    case LARDER_JSON_STRING: return from_str(node->string);
    case LARDER_JSON_ARRAY: return PyList_New(node->count);
    case LARDER_JSON_OBJECT: return PyDict_New();
    default: return PyErr_Format(PyExc_ValueError, "a JSON node has the unknown tag %u", node->tag);
    }
}

/* Moves the values of a node's children into its own. */
static int fill(const larder_json* json, uint64_t index, PyObject** values, Key* keys) {
    const larder_json_node* node = &json->nodes.data[index];
    const int is_array = node->tag == LARDER_JSON_ARRAY;
    for (uint32_t i = 0; (is_array || node->tag == LARDER_JSON_OBJECT) && i < node->count; ++i) {
        PyObject** child = &values[node->first + i];
        if (is_array) {
            PyList_SetItem(values[index], i, Py_NewRef(*child));
        } else {
            PyObject* key = shared_key(keys, json->nodes.data[node->first + i].key);
            if (!key || PyDict_SetItem(values[index], key, *child) < 0) {
                return 0;
            }
        }
        Py_CLEAR(*child);
    }
    return 1;
}

/* Children come after their parent, so going backwards needs no recursion. */
PyObject* json_to_python(const larder_json* json) {
    PyObject** values = PyMem_Calloc(json->nodes.count, sizeof(PyObject*));
    if (!values) {
        return PyErr_NoMemory();
    }
    Key keys[KEY_SLOTS] = {0};
    int ok = 1;
    for (uint64_t i = json->nodes.count; ok && i-- > 0;) {
        values[i] = value_of(&json->nodes.data[i]);
        ok = values[i] && fill(json, i, values, keys);
    }
    PyObject* root = ok ? Py_NewRef(values[0]) : NULL;
    for (uint64_t i = 0; i < json->nodes.count; ++i) {
        Py_XDECREF(values[i]);
    }
    for (int i = 0; i < KEY_SLOTS; ++i) {
        Py_XDECREF(keys[i].object);
    }
    PyMem_Free(values);
    return root;
}
