package grade

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/disk"
)

// The limits of one student's submission, litter aside. docs/teaching.md states them.
const (
	maxFiles    = 2000
	maxOwnBytes = 128 << 20 // that are read: the start of each file, and each ZIP whole
	maxZipDepth = 3         // ZIPs within ZIPs
)

// A submission is a student's files, copied into a folder of their own.
type submission struct {
	root  *os.Root
	files int
	bytes int64
	left  []string // what was not copied, and why
	typed string   // the name given to code that was typed into the site, if there is any
}

// copyAll copies entries to the folder under, opening the ZIPs among them. It writes only
// plain files and only within the root, so nothing that is copied can lead outside it.
func (s *submission) copyAll(ctx context.Context, entries []entry, under []string, zipDepth int) error {
	for _, e := range entries {
		path := slices.Concat(under, e.path)
		name := strings.Join(path, "/")
		var err error
		switch {
		case slices.Contains(path, ".."):
			err = errors.New("its path leads out of its folder")
		case len(path) > maxDepth:
			err = fmt.Errorf("it is over %d folders deep, which is the limit", maxDepth)
		case e.mode.IsDir() || slices.ContainsFunc(path, disk.IsClutter):
		case !e.mode.IsRegular():
			s.left = append(s.left, name+" (a link or a device, which is not followed)")
		case isZip(name):
			err = s.copyZip(ctx, e, path, zipDepth+1)
		default:
			err = s.copyFile(e, name)
		}
		if _, isNamed := errors.AsType[*fileError](err); err != nil && !isNamed {
			return &fileError{name, err}
		} else if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// A fileError names a file as its student knows it, and not by where it lies here.
type fileError struct {
	name  string
	cause error
}

func (e *fileError) Error() string {
	cause := e.cause
	if pathError, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathError.Err
	}
	return fmt.Sprintf("%s: %v", e.name, cause)
}

// read returns at most so many bytes of an entry, and counts them against the limits.
func (s *submission) read(e entry, most int64) ([]byte, error) {
	if s.files++; s.files > maxFiles {
		return nil, fmt.Errorf("the submission has over %d files, which is the limit", maxFiles)
	}
	if s.bytes += min(e.size, most); s.bytes > maxOwnBytes {
		return nil, fmt.Errorf("the submission has over %d MiB, which is the limit", maxOwnBytes>>20)
	}
	return e.start(most)
}

func (s *submission) copyFile(e entry, name string) error {
	// One byte past the largest source is enough for a check to say that a file is too large.
	most := int64(source.MaxSize)
	if source.IsNotebook(name) {
		most = source.MaxNotebookSize
	}
	text, err := s.read(e, most+1)
	if err != nil {
		return err
	}
	if e.isPage {
		if code, language := typedCode(strings.ReplaceAll(string(text), "\r\n", "\n")); language != nil {
			name, text = strings.TrimSuffix(name, ".html")+language.Extensions[0], []byte(code)
			s.typed = name
		}
	}
	if earlier, err := s.root.ReadFile(name); err == nil && !bytes.Equal(earlier, text) {
		return errors.New("there are two different files of this name")
	}
	return errors.Join(s.root.MkdirAll(filepath.Dir(name), 0o700), s.root.WriteFile(name, text, 0o600))
}

// copyZip copies a ZIP's entries to a folder of its name.
func (s *submission) copyZip(ctx context.Context, e entry, path []string, zipDepth int) error {
	if zipDepth > maxZipDepth {
		return fmt.Errorf("it has ZIPs within ZIPs over %d deep, which is the limit", maxZipDepth)
	}
	data, err := s.read(e, maxOwnBytes+1)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	entries, err := zipEntries(archive)
	if err != nil {
		return err
	}
	if sure, canvas := countSiteIDs(entries); sure+canvas > 1 {
		return fmt.Errorf("it is a download of %d students, so grade it by itself", sure+canvas)
	}
	return s.copyAll(ctx, entries, path, zipDepth)
}
