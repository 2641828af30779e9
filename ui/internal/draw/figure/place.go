package figure

// ScaleToFit returns the scale at which all that a figure draws just fits a room.
func (f Figure) ScaleToFit(room Point) float64 {
	return min(room.X/f.Drawn.Size().X, room.Y/f.Drawn.Size().Y)
}

// Place adds the shapes of another figure at a scale, with the top left of what it draws on a corner.
func (f *Figure) Place(part Figure, corner Point, scale float64) {
	at := func(p Point) Point {
		return Point{corner.X + (p.X-part.Drawn.Min.X)*scale, corner.Y + (p.Y-part.Drawn.Min.Y)*scale}
	}
	pen := func(p Pen) Pen { return Pen{p.Role, p.Width * scale, p.Dashed} }
	for _, cloud := range part.Clouds {
		cloud.Frame, cloud.Radius = Rect{at(cloud.Frame.Min), at(cloud.Frame.Max)}, cloud.Radius*scale
		f.Clouds = append(f.Clouds, cloud)
	}
	for _, line := range part.Lines {
		f.Lines = append(f.Lines, Line{at(line.From), at(line.To), pen(line.Pen)})
	}
	for _, box := range part.Boxes {
		f.Boxes = append(f.Boxes, Box{Rect{at(box.Min), at(box.Max)}, box.Radius * scale, box.Fill, pen(box.Edge)})
	}
	for _, line := range part.Over {
		f.Over = append(f.Over, Line{at(line.From), at(line.To), pen(line.Pen)})
	}
	for _, node := range part.Nodes {
		f.Nodes = append(f.Nodes, Placed{node.ID, node.Kept, Rect{at(node.Min), at(node.Max)}})
	}
	for _, text := range part.Texts {
		text.At, text.Size = at(text.At), text.Size*scale
		f.Texts = append(f.Texts, text)
	}
}

// enlarged lays a figure out for less room than a view has, and fills the view with it, so that a room can read it.
func enlarged(view Point, layout func(view Point) Figure) Figure {
	f, small := Whole(view), layout(Point{view.X * noteSize / afarSize, view.Y * noteSize / afarSize})
	f.Place(small, Point{}, small.ScaleToFit(view))
	return f
}
