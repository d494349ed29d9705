# Turns `objdump --dwarf=info` into a line for the size of each of our structs, the offset of each of their fields
# and the value of each enumerator.
function finish() {
    if (tag == "(DW_TAG_structure_type)" || tag == "(DW_TAG_union_type)") {
        owner = name ~ /^larder_/ ? name : ""
        if (owner != "" && size != "")
            print "sizeof", owner, size
    } else if (tag == "(DW_TAG_member)" && owner != "") {
        print "offsetof", owner "." name, offset + 0
    } else if (tag == "(DW_TAG_enumerator)" && name ~ /^LARDER_/) {
        print "enum", name, value
    }
    name = size = offset = value = ""
}

/Abbrev Number/ { finish(); tag = $NF }
/DW_AT_name/ { name = $NF }
/DW_AT_byte_size/ { size = $NF }
/DW_AT_data_member_location/ { offset = $NF }
/DW_AT_const_value/ { value = $NF }
END { finish() }
