package disk

// This file has what the way in which a file was saved may have to do with its failure.

import (
	"bytes"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

// onHowItWasSaved returns what is to be added to a report's findings.
func (r Report) onHowItWasSaved() (findings []finding.Finding) {
	if r.Verdict == finding.Pass || r.Verdict == finding.Unavailable {
		return nil
	}
	if source.IsNotebook(r.Path) {
		findings = append(findings, finding.InNotebook{})
	}
	if isMisread(r.Path) || slices.ContainsFunc(r.Helpers, isMisread) {
		findings = append(findings, finding.NotUTF8{})
	}
	return findings
}

// isMisread reports whether a file is neither UTF-8 nor marked as UTF-16. Unmarked, that has zeros.
func isMisread(path string) bool {
	data, _ := os.ReadFile(path) // it has been read once
	isMarked := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	return !isMarked && (!utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0)
}
