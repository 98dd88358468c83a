// Package ahead builds something on a spare processor, before it is known to be needed.
package ahead

import (
	"context"
	"sync"
)

// A Build is one that may have begun.
type Build[T any] struct {
	Get  func() (T, error) // builds it, or waits for that
	Drop func()            // stops it, or releases what it has built; it must be called
}

// Of returns a Build, which begins at once if now is set, and else when it is asked for.
func Of[T any](ctx context.Context, now bool, build func(context.Context) (T, error), release func(T)) Build[T] {
	ctx, cancel := context.WithCancel(ctx)
	get := sync.OnceValues(func() (built T, err error) {
		if ctx.Err() != nil {
			return built, context.Cause(ctx)
		}
		return build(ctx)
	})
	if now {
		go get()
	}
	return Build[T]{get, sync.OnceFunc(func() {
		cancel()
		if built, err := get(); err == nil {
			release(built)
		}
	})}
}
