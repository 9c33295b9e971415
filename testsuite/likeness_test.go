package testsuite

import (
	"image"
	"math"
)

// plane is a picture's luma, from 0 to 255.
type plane struct {
	size image.Point
	luma []float64
}

func planeOf(picture *image.RGBA) plane {
	p := plane{picture.Rect.Size(), make([]float64, len(picture.Pix)/4)}
	for i := range p.luma {
		p.luma[i] = 0.299*float64(picture.Pix[4*i]) + 0.587*float64(picture.Pix[4*i+1]) + 0.114*float64(picture.Pix[4*i+2])
	}
	return p
}

func (p plane) at(x, y int) float64 {
	return p.luma[min(max(y, 0), p.size.Y-1)*p.size.X+min(max(x, 0), p.size.X-1)]
}

// enlarged is bilinear scaling about the middle, with square pixels.
func (p plane) enlarged(size image.Point) plane {
	to, scale := plane{size, make([]float64, size.X*size.Y)}, float64(p.size.Y)/float64(size.Y)
	source := func(i, side, sourceSide int) (int, float64) {
		at := (float64(i)+0.5-float64(side)/2)*scale + float64(sourceSide)/2 - 0.5
		return int(math.Floor(at)), at - math.Floor(at)
	}
	for i := range to.luma {
		x, u := source(i%size.X, size.X, p.size.X)
		y, v := source(i/size.X, size.Y, p.size.Y)
		to.luma[i] = (p.at(x, y)*(1-u)+p.at(x+1, y)*u)*(1-v) + (p.at(x, y+1)*(1-u)+p.at(x+1, y+1)*u)*v
	}
	return to
}

// apart is the root mean square difference of two planes in some pixels.
func (p plane) apart(q plane, pixels mask) float64 {
	sum := 0.0
	for at := range pixels {
		sum += math.Pow(p.at(at.X, at.Y)-q.at(at.X, at.Y), 2)
	}
	return math.Sqrt(sum / float64(len(pixels)))
}

// psnr is the peak signal-to-noise ratio, in decibels.
func (p plane) psnr(q plane) float64 {
	sum := 0.0
	for i, luma := range p.luma {
		sum += (luma - q.luma[i]) * (luma - q.luma[i])
	}
	return 10 * math.Log10(255*255*float64(len(p.luma))/sum)
}

// ssim is the structural similarity of Wang and others, over overlapping squares.
func (p plane) ssim(q plane) float64 {
	const side, n, c1, c2 = 8, 8 * 8, 6.5025, 58.5225
	sum, squares := 0.0, 0.0
	for y := 0; y+side <= p.size.Y; y += side / 2 {
		for x := 0; x+side <= p.size.X; x += side / 2 {
			var a, b, aa, bb, ab float64
			for i := range n {
				u, v := p.at(x+i%side, y+i/side), q.at(x+i%side, y+i/side)
				a, b, aa, bb, ab = a+u/n, b+v/n, aa+u*u/n, bb+v*v/n, ab+u*v/n
			}
			sum += (2*a*b + c1) * (2*(ab-a*b) + c2) / ((a*a + b*b + c1) * (aa - a*a + bb - b*b + c2))
			squares++
		}
	}
	return sum / squares
}

// shimmer is the root mean square of each pixel's second difference from frame to frame, in which a steady
// drift counts for nothing; and the share of pixels in which that is plain to see.
func shimmer(frames []plane) (rms, flickering float64) {
	const plain = 12
	count := float64((len(frames) - 2) * len(frames[0].luma))
	for n := 2; n < len(frames); n++ {
		for i, luma := range frames[n].luma {
			jump := luma - 2*frames[n-1].luma[i] + frames[n-2].luma[i]
			if rms += jump * jump / count; math.Abs(jump) > plain {
				flickering += 1 / count
			}
		}
	}
	return math.Sqrt(rms), flickering
}
