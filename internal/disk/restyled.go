package disk

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/toolchain"
)

// Restyled returns the checker for a file. That is c, unless c takes [Checker.AnyStyle] and the file
// has no usual name but one function like predict_the_winner. It then has that for its Function.
func (c Checker) Restyled(path string) Checker {
	language, problems := syntax.Of(path), c.Problems()
	if !c.AnyStyle || language == nil {
		return c
	}
	text, _ := toolchain.ReadSource(path) // what cannot be read has no function
	tokens := language.Scan(text)
	if tokens.Defines(language.Functions(problems...)...) >= 0 {
		return c
	}
	if c.Problem != "" {
		problems = problems[:1]
	}
	usual := map[string]problem.Problem{}
	for _, p := range problems {
		for _, name := range p.Functions {
			usual[unstyled(name)] = p
		}
	}
	var names []string
	for i, t := range tokens {
		// A class may be called StoneGame, and a variable maximum_amount.
		isFunction := tokens.At(i+1).Is("(") && !tokens.At(i-1).Is("class") ||
			tokens.At(i+2).Is("(", "function", "lambda") || tokens.At(i+3).Is("=>")
		if _, isLike := usual[unstyled(t.Text)]; isLike && isFunction {
			names = append(names, t.Text)
		}
	}
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return tokens.Defines(name) < 0 })
	if len(names) == 1 {
		c.Function, c.Problem = names[0], usual[unstyled(names[0])].Name
	}
	return c
}

func unstyled(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
