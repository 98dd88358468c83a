package toolchain

// This file has what drivers need to know in order to call a function.

import (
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
