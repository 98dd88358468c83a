//go:build !amd64 || purego

package input

// parseVector leaves the whole run to parse.
func (r *run) parseVector([]int64, []byte) {}
