#include "api/results.hpp"

using namespace larder::host;

bool larder::host::hand_over(Problems found, larder_problems** problems) noexcept {
    if (problems == nullptr) {
        return true;
    }
    try {
        for (Problem& problem : found) {
            if (*problems == nullptr) {
                *problems = new larder_problems();
            }
            (*problems)->entries.emplace_back(std::move(problem));
        }
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

uint64_t larder_problems_count(const larder_problems* problems) {
    return problems != nullptr ? problems->entries.size() : 0;
}

const larder_problem* larder_problems_at(const larder_problems* problems, uint64_t index) {
    return index < larder_problems_count(problems) ? &problems->entries[index].abi : nullptr;
}

const char* larder_problems_line(const larder_problems* problems, uint64_t index) {
    return index < larder_problems_count(problems) ? problems->entries[index].line.c_str() : nullptr;
}

larder_status larder_problems_add(larder_problems** problems, const larder_problem* problem) {
    return guarded(nullptr, [&](Problems&) {
        if (!hand_over({Problem::from(problem)}, &given(problems))) {
            throw std::bad_alloc();
        }
    });
}

void larder_problems_free(larder_problems* problems) {
    delete problems;
}

larder_bytes larder_blob_bytes(const larder_blob* blob) {
    return blob != nullptr ? abi_bytes(blob->buffer.bytes()) : larder_bytes{};
}

void larder_blob_free(larder_blob* blob) {
    delete blob;
}
