package disk

// This file picks the one solution among a student's files, or else the files that a person must
// choose between.

import (
	"context"
	"crypto/sha256"
	"path/filepath"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

const mostToRun = 12 // source files, where only running them can tell

// Likeliest returns the files that could be the folder's one solution. Of files with the same
// text it gives only the first.
func (f *Folder) Likeliest(ctx context.Context) []File {
	var sources []File
	seen := map[[sha256.Size]byte]bool{}
	for _, file := range f.Files {
		if syntax.Of(file.Path) == nil || f.isTranspiled(file) {
			continue
		}
		text, _ := toolchain.ReadSource(file.Path) // what cannot be read gets a report that says so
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

// isTranspiled reports whether a file is what tsc has made of another.
func (f *Folder) isTranspiled(file File) bool {
	stem, isJS := strings.CutSuffix(filepath.Base(file.Name), ".js")
	isSource := func(other File) bool { return filepath.Base(other.Name) == stem+".ts" }
	const outputFolder source.Pattern = `^(dist|build|out)$`
	return isJS && outputFolder.In(filepath.Base(filepath.Dir(file.Name))) && slices.ContainsFunc(f.Files, isSource)
}

// These match the name of a file, without its folders.
const (
	// Code that cannot be run as it is: in another language, saved as text, or packed.
	unrunCode source.Pattern = `(?i)\.(kt|cs|rb|swift|scala|php|hs|ml|dart|lua|pl|r|jl|` +
		`(c|cpp|py|java|go|js|ts|rs)\.txt|rar|7z|tar|tgz|gz|xz)$`
	// What projects have, and holds no one's answer.
	projectFile source.Pattern = `(?i)^(readme|licen[cs]e|makefile|dockerfile|cmakelists|requirements|gradlew|mvnw)\b|` +
		`\.(json|xml|toml|ya?ml|lock|mod|gradle|iml|class|o|exe|in|out|ans)$`
)

// rivals returns the files that may be the real work, where the one found may only have been
// handed out with the task. The less the one found looks like work, the more files count.
func (f *Folder) rivals(ctx context.Context, found File, sources []File) []File {
	const handedOut source.Pattern = `(?i)starter|template|skeleton|reference|example|sample`
	report, _ := f.Check(ctx, found)
	fails, isDoubtful := report.Verdict != finding.Pass, isNamedAsTest(found) || handedOut.In(found.Name)
	wasRun := report.Verdict != finding.Unavailable && !finding.Has[finding.MissingHelper](report.Findings)
	isStarter := fails && wasRun && doesNothing(report)
	// A function's name is a sure sign of a solution, and a program has none.
	runsOthers := (isDoubtful || fails && !f.signsOf(found).defines) && len(sources) <= mostToRun

	isRival := func(file File) bool {
		name, signs := filepath.Base(file.Name), f.signsOf(file)
		switch {
		case isNamedAsTest(file):
			return isStarter && signs.defines
		case slices.Contains(report.Helpers, file.Path):
			return false
		case !slices.Contains(sources, file):
			return (fails || isDoubtful) && unrunCode.In(name) || isStarter && !projectFile.In(name)
		case isStarter && !signs.mentions:
			return true // it may call its function otherwise
		}
		return runsOthers && f.RoleOf(ctx, file) == Stray
	}
	return slices.DeleteFunc(slices.Clone(f.Files), func(file File) bool { return file == found || !isRival(file) })
}

// doesNothing reports whether a file that fails may be a starter as it was handed out: it has
// neither a loop nor a maximum, or it runs and passes no kind of row.
func doesNothing(r Report) bool {
	if r.Kinds != nil && !slices.ContainsFunc(r.Kinds, func(k judge.KindResult) bool { return k.Passed }) {
		return true
	}
	text, _ := toolchain.ReadSource(r.Path) // it has been read once
	return !syntax.Of(r.Path).Scan(text).Has("for", "while", "max", "Max")
}

// preferring returns the files of which holds is true or, if there are none, all of them.
func preferring(files []File, holds func(File) bool) []File {
	if some := slices.DeleteFunc(slices.Clone(files), func(file File) bool { return !holds(file) }); len(some) > 0 {
		return some
	}
	return files
}
