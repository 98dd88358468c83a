package cli

// This file has the files that grade reads and writes besides the download. Whatever can be wrong with them
// is found before the grading, and nothing that goes wrong afterwards loses its result.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/winner/winner/internal/grade/gradebook"
	"github.com/winner/winner/internal/grade/summary"
	"github.com/winner/winner/internal/outdir"
)

func readGradebook(path, column string) (*gradebook.Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	book, err := gradebook.Read(file, column)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return book, nil
}

// checkSummary refuses a path at which the page cannot be written, or that has anything but an earlier one.
func checkSummary(path string) error {
	info, err := os.Lstat(path)
	isNew := errors.Is(err, fs.ErrNotExist) && !os.IsPathSeparator(path[len(path)-1])
	start := make([]byte, len(summary.Start))
	if err == nil && info.Mode().IsRegular() {
		if file, err := os.Open(path); err == nil {
			_, _ = io.ReadFull(file, start) // a shorter file is no summary
			file.Close()
		}
	}
	if !isNew && string(start) != summary.Start {
		return fmt.Errorf("%s is neither a new file nor an earlier summary; give --summary another name", path)
	}
	return outdir.Writable(filepath.Dir(path))
}

func writeSummary(ctx context.Context, path, page string) error {
	if err := checkSummary(path); err != nil {
		return err
	}
	_ = os.Remove(path) // the earlier summary, if there is one
	return outdir.Write(ctx, filepath.Dir(path), []outdir.File{{Path: filepath.Base(path), Text: page}})
}

// rescue is for files that could not be written where they belong. It writes them to a new temporary folder,
// and adds that to the error.
func rescue(ctx context.Context, cause error, what string, files []outdir.File) error {
	if cause == nil {
		return nil
	}
	dir, err := os.MkdirTemp("", "winner-saved-")
	if err == nil {
		err = outdir.Write(ctx, dir, files)
	}
	if err != nil {
		return errors.Join(cause, err)
	}
	return fmt.Errorf("%w\nSo %s in %s instead", cause, what, dir)
}
