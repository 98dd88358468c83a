// Package all lists the languages.
package all

import (
	"slices"

	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/c"
	"github.com/winner/winner/internal/toolchain/cpp"
	"github.com/winner/winner/internal/toolchain/golang"
	"github.com/winner/winner/internal/toolchain/java"
	"github.com/winner/winner/internal/toolchain/javascript"
	"github.com/winner/winner/internal/toolchain/python"
	"github.com/winner/winner/internal/toolchain/rust"
	"github.com/winner/winner/internal/toolchain/typescript"
)

// Languages are those that can be checked.
var Languages = []*toolchain.Language{
	python.Language, java.Language, cpp.Language, c.Language, golang.Language,
	javascript.Language, typescript.Language, rust.Language,
}

// LanguageOf returns the language that path is named as a file in, or nil.
func LanguageOf(path string) *toolchain.Language {
	if i := slices.IndexFunc(Languages, func(l *toolchain.Language) bool { return l.Owns(path) }); i >= 0 {
		return Languages[i]
	}
	return nil
}

// Names lists the languages with their usual extensions, for messages.
func Names() (names []string) {
	for _, l := range Languages {
		names = append(names, l.Name+" ("+l.Extensions[0]+")")
	}
	return names
}
