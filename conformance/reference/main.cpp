// The reference adapter: tacmap behind the protocol of PROTOCOL.md.
#include <iostream>

#include "protocol.hpp"

int main(int argc, char** /*argv*/) {
    if (argc > 1) {
        std::cerr << "tacmap-adapter takes no arguments. It reads one JSON request a line on standard input:\n"
                     "see conformance/PROTOCOL.md.\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    adapter::serve(std::cin, std::cout);
    return std::cout ? 0 : 1;
}
