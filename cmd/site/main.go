// Site writes the guide as static files, for GitHub Pages or any other host.
// Run it from a clone:
//
//	go run ./cmd/site [--pyodide DIR] DIR
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/guide/web/pyodide"
	"github.com/winner/winner/internal/guide/web/site"
)

func main() {
	flags := pflag.NewFlagSet("site", pflag.ContinueOnError)
	flags.Usage = func() {}
	pyodideDir := flags.String("pyodide", "", "copy Pyodide "+pyodide.Version+" from `DIR`, in place of using its CDN")
	if err := flags.Parse(os.Args[1:]); err != nil || flags.NArg() != 1 || flags.Arg(0) == "" {
		if err != nil && !errors.Is(err, pflag.ErrHelp) {
			fmt.Fprintln(os.Stderr, "site:", err)
		}
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site DIR\nWrites the guide into DIR as static files.")
		flags.PrintDefaults()
		os.Exit(2)
	}
	dir := flags.Arg(0)
	python, err := pyodide.Read(*pyodideDir)
	if err == nil {
		err = site.Write(context.Background(), dir, web.Options{Pyodide: python})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(2)
	}
	fmt.Printf("Wrote the guide to %s. Put that folder on any web host; a browser will not run it from disk.\n", dir)
}
