// Package cpp builds solutions in C++.
package cpp

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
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
	//go:embed driver/stdc++.h
	standIn string
)

const newest, oldest = "-std=gnu++2b", "-std=gnu++17"

var recipe = native.Recipe{
	Variable: "CXX", Compilers: []string{"g++", "clang++", "c++"}, Standards: []string{newest, oldest},
	Sanitizers: "address,return",
	Files:      map[string]string{"winner_headers.h": headers, "winner_include/bits/stdc++.h": standIn},
	Flags:      []string{"-w", "-idirafter", "winner_include"},
	Features:   features,
	Call:       call,
	OnError: func(b *native.Job, said string, err error, again func(...string) error) error {
		if source.Pattern(`redefinition of '((class|struct) )?Solution'`).In(said) {
			return toolchain.Hint(err, finding.SeveralSolutions{})
		}
		// Newer standards take names that older code uses, such as "numbers".
		if b.Compiler.Standard() == newest && again(oldest) == nil {
			return nil
		}
		return err
	},
}

const newer = "Install a newer compiler, and name it in CXX."

// feature is one that a statement shows.
func feature(what string, sign, tokens source.Pattern, statement string) protocol.Feature {
	probe := "#include <bits/stdc++.h>\nusing namespace std;\nint main() { " + statement + "; }"
	return protocol.Feature{What: what, Sign: sign, Tokens: tokens, Probe: probe, Remedy: newer}
}

// features are the parts of C++20 and C++23 that solutions use and compilers lack, and the judges' libraries.
var features = []protocol.Feature{
	feature("C++23's explicit this parameter (g++ 14, clang++ 19)", `error: `, `[(,] this \w`, "[](this auto) {}()"),
	feature("C++23's $1 (g++ 14)", `'(print|println|format)'`, `(print|println|format) \( "`, `$1("a")`),
	feature("C++23's ranges::to (g++ 14)", `'to'.*ranges`, "", "ranges::to<vector>(string())"),
	feature("C++23's folds (g++ 13)", `'fold_(left|right)'.*ranges`, "", "ranges::fold_left(string(), 0, plus())"),
	feature("C++23's views (g++ 13)", `'(zip|enumerate|stride|pairwise)'.*views`, "", "views::$1"),
	feature("C++20's library (g++ 10)", `'(std::)?(ranges|views|span|ssize)'`, "", "ranges::min(1, 2)"),
	feature("C++20's library (g++ 10)", `std::.*member named 'contains'|'contains' in 'std::`, "", "set<int>().contains(1)"),
	native.MissingHeader("print|format|ranges|span|bit|concepts|numbers", newer),
	native.MissingHeader(`atcoder/all|boost/multiprecision/cpp_int\.hpp|ext/pb_ds/(?:assoc_container|tree_policy)\.hpp|`+
		`atcoder/(?:modint|dsu|segtree|lazysegtree|fenwicktree|math)|bits/extc\+\+\.h|unistd\.h|sys/resource\.h`, native.Install),
}

// A definition is one place where a file has a function of the name.
type definition struct {
	path       string // of its class or namespace, such as "::week3::Solution"
	isMethod   bool
	parameters []source.Tokens
}

// rank prefers a method of Solution, then any method, and then, of overloads, the one with
// the fewest parameters, since the others are its helpers.
func (d definition) rank() int {
	switch {
	case d.isMethod && strings.HasSuffix(d.path, "::Solution"):
		return 200 - len(d.parameters)
	case d.isMethod:
		return 100 - len(d.parameters)
	}
	return -len(d.parameters)
}

func definitions(tokens source.Tokens, function string) (all []definition) {
	for i, t := range tokens {
		if !t.Is(function) || !tokens.At(i+1).Is("(", "=") || tokens.At(i-1).Is(".", "->", "::", "=") {
			continue
		}
		scopes, ok := tokens.Scopes(i, "class", "struct", "namespace")
		d := definition{parameters: toolchain.Parameters(tokens, i)}
		for _, scope := range scopes {
			if d.isMethod = scope.Keyword != "namespace"; scope.Name != "" {
				d.path += "::" + scope.Name
			}
		}
		if ok {
			all = append(all, d)
		}
	}
	return all
}

// call calls a plain function, or a method of a new object.
func call(tokens source.Tokens, function string) string {
	all := definitions(tokens, function)
	if len(all) == 0 {
		return ""
	}
	d := slices.MaxFunc(all, func(a, b definition) int { return cmp.Compare(a.rank(), b.rank()) })
	arguments := "winner_a"
	switch required := slices.DeleteFunc(d.parameters, func(p source.Tokens) bool { return p.Has("=") }); {
	case toolchain.LengthComesFirst(required):
		arguments = "winner_length, winner_a"
	case len(required) == 2:
		arguments = "winner_a, winner_length"
	case len(required) == 1 && required[0].Has("auto", "span"):
		arguments = "winner_a.ints"
	}
	before, callee, after := "", d.path+"::"+function, ""
	if d.isMethod {
		before, callee, after = "auto *winner_s = new class "+d.path+"();", "winner_s->"+function, "delete winner_s;"
	}
	return fmt.Sprintf(`static winner_long winner_call(winner_int *winner_nums, winner_int winner_length,
        winner_int *winner_b) {
    winner_row winner_a(winner_nums, winner_length);
    %s winner_long winner_value = winner_result(%s(%s), winner_b); %s
    return winner_value;
}`, before, callee, arguments, after)
}
