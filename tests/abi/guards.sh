# shellcheck shell=bash
# The guards of the ABI. Each works in the folder $scratch, and fails with what is wrong on its output.

records=$(dirname "${BASH_SOURCE[0]}")
compilers=("gcc -x c -std=c99" "clang-19 -x c -std=c99" "g++ -x c++ -std=c++17" "clang++-19 -x c++ -std=c++17")
export LC_ALL=C

headers_in() { (cd "$1" && find larder -name '*.h' | sort); }

include_all() { headers_in "$1" | sed 's/.*/#include <&>/'; }

exports_of() { nm --dynamic --defined-only --just-symbols "$1" | sort; }

# functions_in ABI
functions_in() {
    include_all "$1" | gcc -x c -I "$1" -fsyntax-only -aux-info "${scratch:?}/declared" -
    sed -nE 's/.*\*\/ extern [^(]*\b(larder_\w+) \(.*/\1/p' "$scratch/declared" | sort
}

# layouts_in ABI COMPILER. Names come from the debug information, so that none can be left out.
layouts_in() {
    include_all "$1" >"$scratch/all"
    $2 -I "$1" -gdwarf-4 -fno-eliminate-unused-debug-types -c "$scratch/all" -o "$scratch/all.o"
    {
        objdump --dwarf=info "$scratch/all.o" | awk -f "$records/layouts.awk"
        $2 -I "$1" -dM -E "$scratch/all" | sed -nE 's/^#(define LARDER_\w+ ([-("0-9]|U?INT|LARDER_MAKE_).*)/\1/p'
    } | sort -k 2,2
}

# model_of ABI LIBRARY writes $scratch/model.xml. The library needs no debug information for it: a variable stands
# for each function that it exports, and for each struct, since no function mentions those of the kinds.
model_of() {
    {
        include_all "$1"
        exports_of "$2" | sed 's/.*/__typeof__(&)* function_&;/'
        layouts_in "$1" "${compilers[0]}" | sed -nE 's/^sizeof (\w+).*/\1* type_\1;/p'
    } >"$scratch/model.c"
    gcc -I "$1" -g -fdebug-prefix-map="$scratch/"= -shared -fPIC "$scratch/model.c" -o "$scratch/model.so"
    abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-write-default-sizes \
        --no-parameter-names --type-id-style hash --out-file "$scratch/model.xml" "$scratch/model.so"
}

# names_in ABI
names_in() {
    {
        include_all "$1"
        echo 'int main(void) {'
        include_all "$1" | gcc -x c -I "$1" -E - | grep -oP 'static const larder_type \K\w+(?= =)' | sort |
            sed 's/.*/describe("&", \&&);/'
        echo '}'
    } | gcc -x c -I "$1" -include "$records/describe.h" -o "$scratch/describe" -
    "$scratch/describe"
}

# guard_headers ABI
guard_headers() {
    local compiler header sources=()
    for header in $(headers_in "$1"); do
        sources+=("$scratch/${header//\//_}.source")
        printf '#include <%s>\n' "$header" "$header" >"${sources[-1]}" # twice, to try its include guard
    done
    for compiler in "${compilers[@]}"; do
        $compiler -I "$1" -fsyntax-only -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow "${sources[@]}"
    done
}

# guard_layouts ABI
guard_layouts() {
    local compiler
    for compiler in "${compilers[@]}"; do
        layouts_in "$1" "$compiler" | diff -U 0 --label recorded --label "$compiler" "$records/layouts.txt" -
    done
}

# guard_names ABI
guard_names() {
    names_in "$1" | diff -U 0 --label recorded --label declared "$records/names.txt" -
}

# guard_types ABI LIBRARY
guard_types() {
    model_of "$1" "$2"
    abidiff --harmless --no-default-suppression "$records/types.xml" "$scratch/model.xml"
}

# promises_of ABI: what no later version may change. Structs and enums may grow, and the version rise.
promises_of() {
    {
        functions_in "$1" >/dev/null
        sed -nE 's/.*\*\/ (extern [^(]*\blarder_\w+ \(.*)/\1/p' "$scratch/declared"
        layouts_in "$1" "${compilers[0]}" | grep -vE '^sizeof |^define LARDER_ABI_VERSION '
        names_in "$1" | sed -E 's/ count [0-9]+$//'
    } | sort -u
}

# guard_promises ABI. Unlike the records, the frozen headers cannot be made again to match a change.
guard_promises() {
    promises_of "$records/frozen-1.0" >"$scratch/promised"
    promises_of "$1" >"$scratch/kept"
    comm -23 "$scratch/promised" "$scratch/kept" | diff -U 0 --label "no longer as in 1.0" --label "" - /dev/null
}

# guard_library_exports ABI LIBRARY
guard_library_exports() {
    functions_in "$1" >"$scratch/functions"
    exports_of "$2" | diff -U 0 --label declared --label "exported by $2" "$scratch/functions" -
}

# guard_plugin_exports PLUGIN...
guard_plugin_exports() {
    local plugin
    for plugin; do
        exports_of "$plugin" | diff -U 0 --label allowed --label "exported by $plugin" <(echo larder_plugin_entry) -
    done
}

# record ABI LIBRARY
record() {
    layouts_in "$1" "${compilers[0]}" >"$scratch/layouts.txt"
    model_of "$1" "$2"
    names_in "$1" >"$scratch/names.txt"
    mv "$scratch/names.txt" "$records/names.txt"
    mv "$scratch/layouts.txt" "$records/layouts.txt"
    mv "$scratch/model.xml" "$records/types.xml"
}
