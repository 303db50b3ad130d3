// Package logo takes in an event's logo, and gives it at the size that each page wants.
package logo

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"muster/scoring"
)

// The largest file that is taken, in bytes and in pixels each way.
const (
	LargestFile = 5_000_000
	LongestSide = 4096
)

// keptSide is the most pixels each way that an event keeps.
const keptSide = 400

// Read makes a logo of a PNG or JPEG file. It is set on white, so that it shows on a dark banner as it does on paper.
func Read(file []byte) (scoring.Logo, error) {
	picture, err := decode(file)
	if err != nil {
		return scoring.Logo{}, err
	}
	var kept bytes.Buffer
	err = png.Encode(&kept, fit(picture, keptSide))
	return scoring.Logo{PNG: base64.StdEncoding.EncodeToString(kept.Bytes())}, err
}

func decode(file []byte) (image.Image, error) {
	if len(file) > LargestFile {
		return nil, fmt.Errorf("The logo is over %d MB, which is the most.", LargestFile/1_000_000)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || format != "png" && format != "jpeg" || min(size.Width, size.Height) < 1 {
		return nil, errors.New("The logo must be a PNG or JPEG picture.")
	}
	if max(size.Width, size.Height) > LongestSide {
		return nil, fmt.Errorf("The logo is %d by %d pixels, and the most is %d each way.",
			size.Width, size.Height, LongestSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("The logo is damaged: %w.", err)
	}
	return picture, nil
}

// fit sets a picture on white, shrunk if need be to fit a square.
func fit(picture image.Image, side int) image.Image {
	size := picture.Bounds().Size()
	if longest := max(size.X, size.Y); longest > side {
		size = image.Pt(max(size.X*side/longest, 1), max(size.Y*side/longest, 1))
	}
	fitted := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(fitted, fitted.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(fitted, fitted.Rect, picture, picture.Bounds(), draw.Over, nil)
	return fitted
}

// Of gives an event's logo, or nil when it has none.
func Of(e *scoring.Event) (image.Image, error) {
	if len(e.Logos) == 0 {
		return nil, nil
	}
	return Picture(e.Logos[0].PNG)
}

// Picture reads a logo in base 64, as an event keeps it.
func Picture(kept string) (image.Image, error) {
	file, err := base64.StdEncoding.DecodeString(kept)
	if err != nil {
		return nil, fmt.Errorf("The logo is damaged: %w.", err)
	}
	return decode(file)
}

// JPEG gives a picture as a file, at most so many pixels each way.
func JPEG(picture image.Image, side int) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, fit(picture, side), &jpeg.Options{Quality: 90})
	return file.Bytes(), err
}
