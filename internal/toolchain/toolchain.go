// Package toolchain builds a solution with its language's own toolchain. Each language is a
// [Builder] in a folder of its own, and nothing here knows any of them.
//
// The toolchain decides: a file is compiled before anything is said of it. A pattern may add a
// hint to a real error. Only a probe shows that the toolchain is to blame (feature.go).
package toolchain

// A Builder builds the solutions of one language.
type Builder struct {
	// Build compiles the workspace's text, with the driver if it is to be a function.
	Build func(w *Workspace) (*Executable, error)

	// BuildVariants builds many changed copies of the text at once.
	BuildVariants func(w *Workspace, texts []string) (*Batch, error)
}
