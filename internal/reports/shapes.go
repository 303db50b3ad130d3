package reports

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// stroke is a run of straight lines, short enough to pass for a curve where it is one.
type stroke []point

const curveSteps = 8

// curve goes on along a Bézier curve of any degree. A single point makes a straight line.
func (s stroke) curve(points []point) stroke {
	if len(points) == 1 {
		return append(s, points[0])
	}
	controls := append([]point{s[len(s)-1]}, points...)
	for step := 1; step <= curveSteps; step++ {
		t, p := float64(step)/curveSteps, slices.Clone(controls)
		for n := len(p) - 1; n > 0; n-- {
			for i := range n {
				p[i] = point{p[i].x + (p[i+1].x-p[i].x)*t, p[i].y + (p[i+1].y-p[i].y)*t}
			}
		}
		s = append(s, p[0])
	}
	return s
}

// rounded is a closed box whose corners are quarters of an ellipse.
func rounded(x, y, w, h, rx, ry float64) (s stroke) {
	centres := []point{{x + w - rx, y + h - ry}, {x + rx, y + h - ry}, {x + rx, y + ry}, {x + w - rx, y + ry}}
	for corner, centre := range centres {
		for step := 0; step <= curveSteps; step++ {
			sin, cos := math.Sincos((float64(corner) + float64(step)/curveSteps) * math.Pi / 2)
			s = append(s, point{centre.x + rx*cos, centre.y + ry*sin})
		}
	}
	return append(s, s[0])
}

// widened gives the shapes that a pen of some width covers.
func (s stroke) widened(width float64) (shapes []stroke) {
	for i, b := range s[1:] {
		a := s[i]
		if length := math.Hypot(b.x-a.x, b.y-a.y); length > 0 {
			dx, dy := (b.y-a.y)/length*width/2, (a.x-b.x)/length*width/2
			shapes = append(shapes,
				stroke{{a.x + dx, a.y + dy}, {b.x + dx, b.y + dy}, {b.x - dx, b.y - dy}, {a.x - dx, a.y - dy}})
		}
	}
	return shapes
}

// shade fills shapes as one path.
func (p *picture) shade(shapes []stroke, c colour) {
	var box image.Rectangle
	for _, at := range slices.Concat(shapes...) {
		box = box.Union(image.Rect(pixel(at.x)-1, pixel(at.y)-1, pixel(at.x)+1, pixel(at.y)+1))
	}
	box = box.Intersect(p.pixels.Bounds())
	if box.Empty() {
		return
	}
	raster := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, shape := range shapes {
		to := raster.MoveTo
		for _, at := range shape {
			to(float32(at.x*pixelsPerPoint)-float32(box.Min.X), float32(at.y*pixelsPerPoint)-float32(box.Min.Y))
			to = raster.LineTo
		}
		raster.ClosePath()
	}
	raster.Draw(p.pixels, box, c.ink(), image.Point{})
}
