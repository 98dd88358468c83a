package toolchain

// This file has what drivers need to know in order to call a function.

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// Parameters returns the tokens of each parameter of the function whose name is token i.
func Parameters(tokens source.Tokens, i int) (parameters []source.Tokens) {
	start := i + 2
	for k, end := start, tokens.Partner(i+1); k <= end; k++ {
		if k == end || tokens[k].Is(",") {
			parameters, start = append(parameters, tokens[start:k]), k+1
		} else {
			k = max(k, tokens.Partner(k))
		}
	}
	return parameters
}

// LengthComesFirst reports whether the parameters are a length and then a row.
func LengthComesFirst(parameters []source.Tokens) bool {
	return len(parameters) == 2 && !parameters[0].Has("*", "[", "<", "&") && parameters[1].Has("*", "[", "<", "&")
}

// DefinedFunction returns the first of the function's names that the tokens define, and
// where. It is for languages in which a keyword marks each definition.
func (r Request) DefinedFunction(tokens source.Tokens) (name string, index int) {
	for _, name := range r.Functions() {
		if i := tokens.Defines(name); i >= 0 {
			return name, i
		}
	}
	return "", -1
}

// FunctionsVariable returns the setting that tells a driver which functions to look for.
// A name with a + after it may take the length too, and other kinds of list.
func (r Request) FunctionsVariable() string {
	names := slices.Clone(r.Functions())
	for i, name := range names {
		if r.ProblemOf(name).TakesLength {
			names[i] += "+"
		}
	}
	return "WINNER_FUNCTIONS=" + strings.Join(names, " ")
}
