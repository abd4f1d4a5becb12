// Creates the file that its argument names.
#include <cstdio>

int main(int argc, char** argv) {
    std::FILE* const file = argc == 2 ? std::fopen(argv[1], "w") : nullptr;
    return file != nullptr && std::fclose(file) == 0 ? 0 : 1;
}
