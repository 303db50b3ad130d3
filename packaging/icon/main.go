// Icon draws an SVG as a Windows icon, with the renderer that the window uses.
//
// usage: icon IN.svg OUT.ico
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// sizes are those that Windows asks for, in pixels, at its usual scales.
var sizes = []int{16, 20, 24, 32, 40, 48, 64, 256}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: icon IN.svg OUT.ico")
		os.Exit(2)
	}
	if err := convert(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintf(os.Stderr, "The icon could not be made: %v.\n", err)
		os.Exit(1)
	}
}

// entry is one line of an icon file's directory. A size of 256 is written as 0.
type entry struct {
	Width, Height, Colours, Reserved uint8
	Planes, Depth                    uint16
	Length, Offset                   uint32
}

func convert(from, to string) error {
	svg, err := oksvg.ReadIcon(from, oksvg.WarnErrorMode)
	if err != nil {
		return err
	}
	header, entries := []uint16{0, 1, uint16(len(sizes))}, make([]entry, len(sizes))
	var pictures bytes.Buffer
	for i, size := range sizes {
		picture := image.NewRGBA(image.Rect(0, 0, size, size))
		svg.SetTarget(0, 0, float64(size), float64(size))
		svg.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, picture, picture.Bounds())), 1)
		start := pictures.Len()
		if err := png.Encode(&pictures, picture); err != nil {
			return err
		}
		entries[i] = entry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Depth: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(binary.Size(header) + binary.Size(entries) + start),
		}
	}
	var file []byte
	for _, part := range []any{header, entries, pictures.Bytes()} {
		if file, err = binary.Append(file, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return os.WriteFile(to, file, 0o644)
}
