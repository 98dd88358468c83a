// Package c builds solutions in C.
package c

import (
	_ "embed"
	"strings"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/native"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: recipe.Build, BuildVariants: recipe.BuildVariants}

var (
	//go:embed driver/headers.h
	headers string
	//go:embed driver/call.h
	callTemplate string
)

var recipe = native.Recipe{
	Variable: "CC", Compilers: []string{"gcc", "clang", "cc"}, Standards: []string{"-std=gnu17", "-std=gnu11"},
	Sanitizers: "address",
	Files:      map[string]string{"winner_headers.h": headers},
	// C cannot catch a missing return as it runs, so, as on LeetCode, a function with one does not compile.
	FunctionFlags: []string{"-Werror=return-type"},
	Features: []protocol.Feature{native.MissingHeader(`uthash\.h|unistd\.h|sys/(?:resource|mman)\.h`, native.Install), {
		What: "LeetCode's library uthash", Sign: `unknown type name 'UT_hash_handle'`, Remedy: native.Install,
		Probe: "#if __has_include(<uthash.h>)\n#include <uthash.h>\n#endif\nUT_hash_handle a; int main() {}",
	}},
	Call: call,
	OnError: func(b *native.Job, _ string, err error, again func(...string) error) error {
		// A file that brings its own bool or abs compiles only without the headers.
		if b.NoHeaders = true; b.AsFunction && again() == nil {
			return nil
		}
		return err
	},
}

func call(tokens source.Tokens, function string) string {
	i := tokens.Defines(function)
	if i < 0 || !tokens.At(i+1).Is("(") {
		return ""
	}
	parameters := toolchain.Parameters(tokens, i)
	array, arguments := parameters[0], "winner_row, winner_length"
	if toolchain.LengthComesFirst(parameters) {
		array, arguments = parameters[1], "winner_length, winner_row"
	}
	number := "winner_int"
	if array.Has("long") {
		number = "winner_long"
	}
	return strings.NewReplacer("NUMBER", number, "CALL", function+"("+arguments+")").Replace(callTemplate)
}
