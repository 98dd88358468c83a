package grade

// This file gets the code out of an answer that was typed into a site, which comes as a page of HTML.

import (
	"context"
	"html"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/disk"
)

// typedCode returns the code on a page and its language, which is nil if it seems to have no code.
// Where the page marks code as such, the words around that are left out.
func typedCode(page string) (string, *syntax.Language) {
	const block source.Pattern = `(?is)<pre\b.*?</pre>`
	for _, part := range []string{strings.Join(block.Regexp().FindAllString(page, -1), "\n"), page} {
		text := textOf(part)
		if language := languageOf(text); language != nil {
			return text, language
		}
	}
	return "", nil
}

// withoutProse leaves out a typed answer that does not run, if a file beside it passes. It only speaks of that.
func (s *submission) withoutProse(ctx context.Context, folder *disk.Folder, files []disk.File) []disk.File {
	if i := slices.IndexFunc(files, func(f disk.File) bool { return f.Name == s.typed }); i >= 0 && len(files) == 2 {
		typed, _ := folder.Check(ctx, files[i])
		if other, _ := folder.Check(ctx, files[1-i]); typed.Cases == 0 && other.Verdict == finding.Pass {
			return []disk.File{files[1-i]}
		}
	}
	return files
}

// textOf returns the lines of a page. A site's editor has escaped each < that was typed.
func textOf(page string) string {
	const (
		unseen  source.Pattern = `(?is)<head\b.*?</head>|<h1\b.*?</h1>|<style\b.*?</style>|<!--.*?-->` // Canvas adds a title
		lineEnd source.Pattern = `(?i)(<br\b[^>]*>|</(p|div|pre|li|tr|h\d)>)\n?`
		tag     source.Pattern = `</?[a-zA-Z!][^<>]*>`
	)
	page = lineEnd.Regexp().ReplaceAllString(unseen.Regexp().ReplaceAllString(page, ""), "\n")
	text := html.UnescapeString(tag.Regexp().ReplaceAllString(page, ""))
	return strings.Trim(strings.NewReplacer("\u00a0", " ", "\u200b", "").Replace(text), "\n") + "\n"
}

// languageOf returns the first language of which the text has a sign that prose would not have.
func languageOf(text string) *syntax.Language {
	for _, s := range []struct {
		language *syntax.Language
		sign     source.Pattern
	}{
		{syntax.Python, `(?m)^\s*def \w+\(.*:|\binput\(\)|\bsys\.stdin\b`},
		{syntax.Rust, `\bfn \w+\(`},
		{syntax.Go, `\bfunc \w+\(`},
		{syntax.CPP, `\bvector ?<|\bstd::|\busing namespace\b|\bpublic ?:`},
		{syntax.Java, `\b(int|long) ?\[\] ?\w|\bimport java\.|\bpublic (static|boolean|int)\b`},
		{syntax.C, `#include ?<|\b(bool|int|long) \w+ ?\((const )?(int|long)\b`},
		{syntax.TypeScript, `: ?number\[\]`},
		{syntax.JavaScript, `\bfunction( \w+)? ?\(.*\)\s*\{|\b(const|let|var) \w+ ?=`},
	} {
		if s.sign.In(text) {
			return s.language
		}
	}
	return nil
}
