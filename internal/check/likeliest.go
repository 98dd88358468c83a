package check

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/winner/winner/internal/finding"
	"github.com/winner/winner/internal/lang"
	"github.com/winner/winner/internal/lang/all"
	"github.com/winner/winner/internal/source"
)

// This file picks the one solution among a student's files, or else the files that a person must
// choose between.

const mostToRun = 12 // source files, where only running them can tell

// Likeliest returns the files that could be the folder's one solution. Of files with the same
// text it gives only the first.
func (f *Folder) Likeliest(ctx context.Context) []File {
	var sources []File
	seen := map[[sha256.Size]byte]bool{}
	for _, file := range f.Files {
		if all.LanguageOf(file.Path) == nil {
			continue
		}
		text, _ := source.Read(file.Path) // what cannot be read gets a report that says so
		if sum := sha256.Sum256([]byte(text)); !seen[sum] {
			seen[sum], sources = true, append(sources, file)
		}
	}
	files := preferring(sources, func(file File) bool { return f.signsOf(file).defines })
	if len(files) > 1 && len(files) <= mostToRun && !f.signsOf(files[0]).defines {
		files = preferring(files, func(file File) bool { return f.RoleOf(ctx, file) == Solution })
	}
	if files = preferring(files, func(file File) bool { return !isNamedAsTest(file) }); len(files) == 1 {
		files = append(files, f.rivals(ctx, files[0], sources)...)
	}
	return files
}

// rivals returns the files that may be the real work, where the one found may only have been
// handed out with the task: the real one is then in another language, or does not compile, or
// calls its function otherwise.
func (f *Folder) rivals(ctx context.Context, found File, sources []File) (rivals []File) {
	const (
		handedOut     lang.Pattern = `(?i)starter|template|skeleton|reference|example|sample`
		otherLanguage lang.Pattern = `(?i)\.(kt|cs|rb|swift|scala|php|hs|ml|dart|lua|pl|r|jl|ipynb)$`
	)
	report, _ := f.Check(ctx, found)
	fails, isDoubtful := report.Verdict != finding.Pass, isNamedAsTest(found) || handedOut.In(found.Name)
	// A function's name is a sure sign of a solution, and a program has none.
	runsOthers := (isDoubtful || fails && !f.signsOf(found).defines) && len(sources) <= mostToRun
	for _, file := range f.Files {
		switch {
		case file == found || isNamedAsTest(file):
		case otherLanguage.In(file.Name) && (fails || isDoubtful),
			runsOthers && slices.Contains(sources, file) && f.RoleOf(ctx, file) == Stray:
			rivals = append(rivals, file)
		}
	}
	return rivals
}

// preferring returns the files of which holds is true or, if there are none, all of them.
func preferring(files []File, holds func(File) bool) []File {
	if some := slices.DeleteFunc(slices.Clone(files), func(file File) bool { return !holds(file) }); len(some) > 0 {
		return some
	}
	return files
}
