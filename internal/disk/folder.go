package disk

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// A Role is what a file in a folder turns out to be.
type Role int

// The roles.
const (
	Solution   Role = iota
	Stray           // a source file that shows no sign of being a solution, but is nothing else either
	Helper          // another file uses it
	Test            // it uses or tests a solution, and is none itself
	Other           // it is in none of the languages
	FolderLink      // it is a link to a folder, which is not followed since it may lead in a circle
)

// IsClutter reports whether a name in a folder is one that tools and editors leave there.
func IsClutter(name string) bool {
	const clutter source.Pattern = `^\.|~$|_test\.go$|\.d\.ts$|^tempCodeRunnerFile\.|` +
		`^(doc\.go|__init__\.py|__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|Thumbs\.db|desktop\.ini)$`
	return clutter.In(name)
}

// A Folder tells the roles of the files in and under a folder. Each is checked at most once.
type Folder struct {
	Files []File // in the order of their paths; what cannot be read is among them

	checker Checker
	reports map[File]Report
	signs   map[File]signs
}

// Open lists a folder. The files' names start with name in place of its path.
func (c Checker) Open(name, path string) *Folder {
	f := &Folder{checker: c, reports: map[File]Report{}, signs: map[File]signs{}}
	// The callback handles every error, so the walk returns none. The separator has it follow a link that
	// was named.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(found string, entry fs.DirEntry, err error) error {
		within, _ := filepath.Rel(path, found)
		isClutter := err == nil && within != "." && IsClutter(entry.Name())
		if isClutter && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !isClutter && !entry.IsDir() {
			f.Files = append(f.Files, File{filepath.Join(name, within), filepath.Join(path, within)})
		}
		return nil
	})
	return f
}

// Check is [Checker.Check], remembered.
func (f *Folder) Check(ctx context.Context, file File) (Report, error) {
	report, done := f.reports[file]
	if !done {
		report, _ = f.checker.Check(ctx, file)
		f.reports[file] = report
	}
	return report, ctx.Err()
}

// signs are what can be seen in a file without running it.
type signs struct{ defines, mentions bool }

func (f *Folder) signsOf(file File) signs {
	s, done := f.signs[file]
	if language := syntax.Of(file.Path); !done && language != nil {
		text, _ := toolchain.ReadSource(file.Path) // what cannot be read shows no sign
		problems := f.checker.Restyled(file.Path).Problems()
		tokens, names := language.Scan(text), language.Functions(problems...)
		s = signs{problems[0].IsFunction() && tokens.Defines(names...) >= 0, tokens.Has(names...)}
		f.signs[file] = s
	}
	return s
}

func isNamedAsTest(file File) bool {
	const name source.Pattern = `(?i:^_*tests?(\b|_)|[_.-](tests?|spec)\.\w+$|^conftest\.)|Tests?\.\w+$|^Test[A-Z]`
	return name.In(filepath.Base(file.Name)) || name.In(filepath.Base(filepath.Dir(file.Name)))
}

// RoleOf returns the role of one of the files. It checks that file, and others, as needed.
func (f *Folder) RoleOf(ctx context.Context, file File) Role {
	info, err := os.Stat(file.Path)
	switch {
	case err == nil && info.IsDir() && isLink(file.Path):
		return FolderLink
	case err != nil && syntax.Of(file.Path) != nil, err == nil && info.IsDir():
		return Solution // to get a report that says why it cannot be read
	case f.isSolution(ctx, file):
		return Solution
	}
	isTest := isNamedAsTest(file) || f.signsOf(file).mentions || len(f.reports[file].Helpers) > 0
	hasSolution := false
	for _, other := range f.Files {
		// A helper lies in or under the folder of the file that uses it.
		within, _ := filepath.Rel(filepath.Dir(other.Path), file.Path)
		if other == file || !filepath.IsLocal(within) && (!isTest || hasSolution) || !f.isSolution(ctx, other) {
			continue
		}
		if report, _ := f.Check(ctx, other); slices.Contains(report.Helpers, file.Path) {
			return Helper
		}
		hasSolution = true
	}
	switch {
	case syntax.Of(file.Path) == nil:
		return Other
	case isTest && hasSolution:
		return Test
	}
	return Stray
}

// isSolution reports whether a file defines the function, or is a program that reads input.
func (f *Folder) isSolution(ctx context.Context, file File) bool {
	if f.signsOf(file).defines || syntax.Of(file.Path) == nil {
		return f.signsOf(file).defines
	}
	report, _ := f.Check(ctx, file)
	isOtherFunction := finding.Has[finding.OtherFunction](report.Findings) && len(report.Helpers) == 0
	return report.IsProgram || isOtherFunction
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
