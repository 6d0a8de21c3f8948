#include "textflag.h"

// func prefetch(b *bucket)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ       b+0(FP), AX
	PREFETCHT0 (AX)
	RET

// The cells of each column, and none for the eighth lane.
DATA  columns<>+0(SB)/8, $0x3f
DATA  columns<>+8(SB)/8, $0x3f00
DATA  columns<>+16(SB)/8, $0x3f0000
DATA  columns<>+24(SB)/8, $0x3f000000
DATA  columns<>+32(SB)/8, $0x3f00000000
DATA  columns<>+40(SB)/8, $0x3f0000000000
DATA  columns<>+48(SB)/8, $0x3f000000000000
DATA  columns<>+56(SB)/8, $0
GLOBL columns<>(SB), RODATA|NOPTR, $64

// GAPS is board.Cells.gaps: it adds the threats of Y1 in one direction to Y3.
#define GAPS(one, two, three) \
	VPSLLQ $one, Y1, Y4   \
	VPSRLQ $one, Y1, Y5   \
	VPSLLQ $two, Y1, Y6   \
	VPSRLQ $two, Y1, Y7   \
	VPSLLQ $three, Y1, Y8 \
	VPSRLQ $three, Y1, Y9 \
	VPAND  Y4, Y6, Y6     \
	VPAND  Y5, Y7, Y7     \
	VPOR   Y5, Y8, Y8     \
	VPOR   Y4, Y9, Y9     \
	VPAND  Y8, Y6, Y6     \
	VPAND  Y9, Y7, Y7     \
	VPOR   Y6, Y3, Y3     \
	VPOR   Y7, Y3, Y3

// FOUR is the body of fillPlainly's loop, for four columns. Y0 is the drop, Y1
// the discs with it, Y2 the empty cells, Y3 the threats, Y4 the replies and Y5
// the forced ones. The drops that leave no reply are added to Y14.
#define FOUR(at) \
	VPAND    columns<>+at(SB), Y12, Y0 \
	VPOR     Y10, Y0, Y1               \
	VPANDN   Y11, Y0, Y2               \
	VPSLLQ   $1, Y1, Y3                \
	VPSLLQ   $2, Y1, Y4                \
	VPSLLQ   $3, Y1, Y5                \
	VPAND    Y4, Y3, Y3                \
	VPAND    Y5, Y3, Y3                \
	GAPS(7, 14, 21)                    \
	GAPS(8, 16, 24)                    \
	GAPS(9, 18, 27)                    \
	VPAND    Y2, Y3, Y3                \
	VMOVDQU  Y3, at(AX)                \
	VPSLLQ   $1, Y2, Y4                \
	VPANDN   Y2, Y4, Y4                \
	VPAND    Y3, Y4, Y5                \
	VPCMPEQQ Y13, Y5, Y6               \
	VPAND    Y6, Y4, Y4                \
	VPOR     Y5, Y4, Y4                \
	VPSUBQ   Y5, Y13, Y6               \
	VPANDN   Y5, Y6, Y6                \
	VPCMPEQQ Y13, Y6, Y6               \
	VPAND    Y6, Y4, Y4                \
	VPSRLQ   $1, Y3, Y3                \
	VPANDN   Y4, Y3, Y4                \
	VMOVDQU  Y4, (64+at)(AX)           \
	VPCMPEQQ Y13, Y4, Y4               \
	VPAND    Y0, Y4, Y4                \
	VPOR     Y4, Y14, Y14

// func fillAVX2(s *sequels, discs, empty, drops board.Cells) board.Cells
TEXT ·fillAVX2(SB), NOSPLIT, $0-40
	MOVQ         s+0(FP), AX
	VMOVQ        discs+8(FP), X10
	VMOVQ        empty+16(FP), X11
	VMOVQ        drops+24(FP), X12
	VPBROADCASTQ X10, Y10
	VPBROADCASTQ X11, Y11
	VPBROADCASTQ X12, Y12
	VPXOR        Y13, Y13, Y13
	VPXOR        Y14, Y14, Y14
	FOUR(0)
	FOUR(32)
	VEXTRACTI128 $1, Y14, X0
	VPOR         X14, X0, X0
	VPSRLDQ      $8, X0, X1
	VPOR         X1, X0, X0
	VMOVQ        X0, ret+32(FP)
	VZEROUPPER
	RET
