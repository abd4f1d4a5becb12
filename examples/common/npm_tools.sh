# shellcheck shell=bash
# Puts the npm packages that the web's samples and checks use in build/node, at these versions.

npm_tools=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/build/node

# need_npm_tools NAME...
need_npm_tools() {
    local pinned=" playwright-core@1.66.1 three@0.188.0 typescript@7.1.2 " version
    local name missing=()
    for name in "$@"; do
        version=${pinned#* "$name"@}
        version=${version%% *}
        grep -qs "\"version\": \"$version\"" "$npm_tools/node_modules/$name/package.json" ||
            missing+=("$name@$version")
    done
    ((${#missing[@]} > 0)) || return 0
    command -v npm >/dev/null || { echo "npm is missing (apt install nodejs npm)." >&2 && exit 1; }
    mkdir -p "$npm_tools"
    npm install --prefix "$npm_tools" --loglevel=error --ignore-scripts --no-package-lock --no-audit --no-fund \
        --save-exact "${missing[@]}" </dev/null >&2
}
