package ahead

import (
	"context"
	"testing"
)

func TestWhatIsBuiltIsReleasedOnceAndNothingElse(t *testing.T) {
	for _, now := range []bool{false, true} {
		for _, isNeeded := range []bool{false, true} {
			built, released, begun := 0, 0, make(chan bool)
			b := Of(t.Context(), now, func(context.Context) (int, error) {
				built++
				close(begun)
				return 7, nil
			}, func(int) { released++ })
			if now {
				<-begun
			}
			if isNeeded {
				if got, err := b.Get(); got != 7 || err != nil {
					t.Errorf("got %d and %v", got, err)
				}
			}
			b.Drop()
			if b.Drop(); built != released || (built == 1) != (now || isNeeded) {
				t.Errorf("now %t, needed %t: built %d, released %d", now, isNeeded, built, released)
			}
		}
	}
}

func TestDroppingStopsABuild(t *testing.T) {
	begun := make(chan bool)
	b := Of(t.Context(), true, func(ctx context.Context) (int, error) {
		close(begun)
		<-ctx.Done()
		return 0, ctx.Err()
	}, func(int) { t.Error("a failed build is released") })
	<-begun
	b.Drop()
}
