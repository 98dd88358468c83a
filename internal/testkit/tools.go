package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing ends a test that cannot run here: it skips, but fails under CI=true.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Slow skips a test that takes long, unless SLOW_TESTS=true. CI runs them all.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("SLOW_TESTS") != "true" {
		t.Skip("it is slow; set SLOW_TESTS=true")
	}
}

// Tool returns the path of the first of the programs that is on PATH, and calls
// [Missing] if none is.
func Tool(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "needs "+names[0]+" on PATH")
	return ""
}

// toolchains has the programs that each sort of source file needs. A bar separates choices.
var toolchains = map[string]string{
	".py": "python3|python", ".java": "javac", ".cpp": "g++|clang++", ".cc": "g++|clang++", ".c": "gcc|clang",
	".go": "go", ".js": "node", ".cjs": "node", ".mjs": "node", ".ts": "node tsc", ".rs": "rustc", ".ipynb": "python3|python",
}

// Toolchain calls [Missing] unless the programs that build this source file are on PATH.
func Toolchain(t testing.TB, file string) {
	t.Helper()
	for tool := range strings.FieldsSeq(toolchains[strings.ToLower(filepath.Ext(file))]) {
		Tool(t, strings.Split(tool, "|")...)
	}
}
