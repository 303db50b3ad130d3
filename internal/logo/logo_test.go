package logo

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"muster/scoring"
)

func clearPNG(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewNRGBA64(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestALogoIsShrunkAndSetOnWhite(t *testing.T) {
	kept, err := Read(clearPNG(t, 800, 200))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := Of(&scoring.Event{Logos: []scoring.Logo{kept}})
	if err != nil {
		t.Fatal(err)
	}
	if picture.Bounds().Size() != image.Pt(400, 100) || picture.At(9, 9) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the logo is %v and %v", picture.Bounds(), picture.At(9, 9))
	}
}

func TestWhatIsNoLogoIsRefusedWithItsCause(t *testing.T) {
	for cause, file := range map[string][]byte{
		"PNG or JPEG": []byte("<svg/>"), "over 5 MB": make([]byte, LargestFile+1),
		"4097 by 1": clearPNG(t, 4097, 1), "damaged": clearPNG(t, 50, 50)[:60],
	} {
		if _, err := Read(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
