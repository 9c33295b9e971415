// The plain functions of block.go in SSE, which every amd64 has.

#include "go_asm.h"
#include "textflag.h"

#define BLOCK_BYTES (const_blockLength*4)

// SUM_PAIRS leaves in a the sums of neighbours: those of a, then those of b.
#define SUM_PAIRS(a, b) \
	MOVAPS a, X7       \
	SHUFPS $0x88, b, a  \
	SHUFPS $0xdd, b, X7 \
	ADDPS  X7, a

// TAPS leaves in x four numbers whose sum is the sample at the cursor AX, and steps that by BX.
#define TAPS(x) \
	MOVQ   AX, R8                                  \
	SHRQ   $const_cursorBits, R8                   \
	MOVL   AX, R9                                  \
	SHRL   $(const_cursorBits-const_phaseBits), R9 \
	SHLL   $5, R9                                  \
	MOVUPS (SI)(R8*4), x                           \
	MOVUPS 16(SI)(R8*4), X4                        \
	MOVUPS (DX)(R9*1), X5                          \
	MOVUPS 16(DX)(R9*1), X6                        \
	MULPS  X5, x                                   \
	MULPS  X6, X4                                  \
	ADDPS  X4, x                                   \
	ADDQ   BX, AX

// ONE_POLE filters the four samples in X0 at once, by a prefix sum. Every lane of held has the last output, before and after.
#define ONE_POLE(held, fresh, pole, square, all) \
	MULPS  fresh, X0       \
	MOVAPS X0, X1          \
	PSLLO  $4, X1          \
	MULPS  pole, X1        \
	ADDPS  X1, X0          \
	MOVAPS X0, X1          \
	PSLLO  $8, X1          \
	MULPS  square, X1      \
	ADDPS  X1, X0          \
	MULPS  all, held       \
	ADDPS  held, X0        \
	PSHUFL $0xff, X0, held

// SPREAD loads the powers of a pole, and fills a register each with one less it, with it, and with its square.
#define SPREAD(from, fresh, pole, square, all) \
	MOVUPS (from), all        \
	PSHUFL $0, all, pole      \
	PSHUFL $0x55, all, square \
	MOVSS  $1.0, fresh        \
	SHUFPS $0, fresh, fresh   \
	SUBPS  pole, fresh

DATA counts<>+0(SB)/4, $1.0
DATA counts<>+4(SB)/4, $2.0
DATA counts<>+8(SB)/4, $3.0
DATA counts<>+12(SB)/4, $4.0
GLOBL counts<>(SB), RODATA|NOPTR, $16

// func addRamp(sum, other *block, gain, step float32)
TEXT ·addRamp(SB), NOSPLIT, $0-24
	MOVQ   sum+0(FP), DI
	MOVQ   other+8(FP), SI
	MOVSS  gain+16(FP), X0
	MOVSS  step+20(FP), X1
	SHUFPS $0, X0, X0
	SHUFPS $0, X1, X1
	MOVUPS counts<>(SB), X2
	MULPS  X2, X1
	ADDPS  X1, X0           // Four gains.
	SHUFPS $0xff, X1, X1    // Four steps.
	XORL   CX, CX

next:
	MOVUPS (SI)(CX*1), X2
	MOVUPS (DI)(CX*1), X3
	MULPS  X0, X2
	ADDPS  X3, X2
	MOVUPS X2, (DI)(CX*1)
	ADDPS  X1, X0
	ADDQ   $16, CX
	CMPQ   CX, $BLOCK_BYTES
	JLT    next
	RET

// func sumSquares(b *block) float32
TEXT ·sumSquares(SB), NOSPLIT, $0-12
	MOVQ  b+0(FP), SI
	XORPS X0, X0
	XORL  CX, CX

next:
	MOVUPS (SI)(CX*1), X1
	MOVUPS 16(SI)(CX*1), X2
	MULPS  X1, X1
	MULPS  X2, X2
	ADDPS  X2, X1
	ADDPS  X1, X0
	ADDQ   $32, CX
	CMPQ   CX, $BLOCK_BYTES
	JLT    next
	SUM_PAIRS(X0, X0)
	SUM_PAIRS(X0, X0)
	MOVSS  X0, ret+8(FP)
	RET

// func resample(out *block, k *kernel, from []float32, at, step cursor)
TEXT ·resample(SB), NOSPLIT, $0-56
	MOVQ out+0(FP), DI
	MOVQ k+8(FP), DX
	MOVQ from_base+16(FP), SI
	MOVQ at+40(FP), AX
	MOVQ step+48(FP), BX
	XORL CX, CX

next:
	TAPS(X0)
	TAPS(X1)
	TAPS(X2)
	TAPS(X3)
	SUM_PAIRS(X0, X1)
	SUM_PAIRS(X2, X3)
	SUM_PAIRS(X0, X2)
	MOVUPS X0, (DI)(CX*1)
	ADDQ   $16, CX
	CMPQ   CX, $BLOCK_BYTES
	JLT    next
	RET

// func smooth(b, shaded *block, held *smoothing, dull, shade *powers)
TEXT ·smooth(SB), NOSPLIT, $0-40
	MOVQ   b+0(FP), SI
	MOVQ   shaded+8(FP), DI
	MOVQ   held+16(FP), DX
	MOVQ   dull+24(FP), AX
	MOVQ   shade+32(FP), BX
	SPREAD(AX, X6, X7, X8, X9)
	SPREAD(BX, X10, X11, X12, X13)
	MOVSS  (DX), X2
	MOVSS  4(DX), X3
	MOVSS  8(DX), X4
	MOVSS  $1e-12, X5
	SHUFPS $0, X2, X2
	SHUFPS $0, X3, X3
	SHUFPS $0, X4, X4
	SHUFPS $0, X5, X5
	XORL   CX, CX

next:
	MOVUPS (SI)(CX*1), X0
	ADDPS  X5, X0
	ONE_POLE(X2, X6, X7, X8, X9)
	ONE_POLE(X3, X6, X7, X8, X9)
	MOVUPS X0, (SI)(CX*1)
	ONE_POLE(X4, X10, X11, X12, X13)
	MOVUPS X0, (DI)(CX*1)
	ADDQ   $16, CX
	CMPQ   CX, $BLOCK_BYTES
	JLT    next
	MOVSS  X2, (DX)
	MOVSS  X3, 4(DX)
	MOVSS  X4, 8(DX)
	RET
