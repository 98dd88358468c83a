package lesson

// A Canvas is the size of a tree as it is drawn, in pixels.
type Canvas struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Box    int `json:"box"` // the width of a node
}

// A Place is the centre of a node.
type Place struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// LayOut gives each leaf of some trees a column, and centres every other node over its children. The nodes
// are in the order of calling, a root is its own parent, and each has room for so many characters.
func LayOut(parents []int, chars int) (c Canvas, places []Place) {
	const charWidth, padding, gap, level = 8, 10, 6, 62
	c.Box, places = chars*charWidth+padding, make([]Place, len(parents))
	children := make([][]int, len(parents))
	for k, parent := range parents {
		if places[k].Y = level/2 - gap; parent != k {
			places[k].Y, children[parent] = places[parent].Y+level, append(children[parent], k)
		}
		if k+1 == len(parents) || parents[k+1] != k {
			places[k].X, c.Width = c.Width+(c.Box+gap)/2, c.Width+c.Box+gap
		}
		c.Height = max(c.Height, places[k].Y+level*3/4)
	}
	// Children come after their parent, so going backwards each is placed before it is needed.
	for k := len(parents) - 1; k >= 0; k-- {
		if own := children[k]; own != nil {
			places[k].X = (places[own[0]].X + places[own[len(own)-1]].X) / 2
		}
	}
	return c, places
}
