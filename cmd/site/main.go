// Site writes the guide as static files, for GitHub Pages or any other host.
// Run it from a clone:
//
//	go run ./cmd/site DIR
package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/winner/winner/internal/guide/web/site"
)

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site DIR\nWrites the guide into DIR as static files.")
		os.Exit(2)
	}
	dir := os.Args[1]
	if err := site.Write(context.Background(), dir); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(2)
	}
	fmt.Printf("Wrote the guide to %s. Put that folder on any web host; a browser will not run it from disk.\n", dir)
}
