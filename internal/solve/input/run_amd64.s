//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The kernel works in rounds. It marks where numbers end in a block of 64 bytes,
// so that reading one does not wait for the one before. It checks each number and
// copies it to a cell of 16 bytes: its sign first, and its digits' values last.
// When it has a round of cells, it turns them into int64, four at a time.
#define ROUND 64  // cells that end a round
#define CELLS 100 // with room for 32 from one more block, and for padding

#define OUT    DI  // where the next number goes
#define CELL   R8  // the next one, on the stack
#define START  SI  // of the next number
#define BLOCK  R9
#define ENDS   R10 // a bit for each byte of the block that is just past a number
#define DIGITS R11 // a bit for each digit of the block
#define RUN    R12
#define GAP    R13 // its size
#define TABLES R15
#define END    AX
#define MINUS  BX  // 1 or 0
#define WIDTH  CX
#define ZERO   Y8
#define WEIGHT Y9

// The 16 bytes from offset w keep the values of the last w digits in a vector.
DATA tables<>+16(SB)/8, $0x0f0f0f0f0f0f0f0f
DATA tables<>+24(SB)/8, $0x0f0f0f0f0f0f0f0f
// The byte at 32+w is the least that starts a number of w digits.
DATA tables<>+32(SB)/8, $"\xff0111111"
DATA tables<>+40(SB)/8, $"11111111"
// A cell's bytes count 10 and 1 in turn, but for its sign.
DATA tables<>+48(SB)/8, $0x010a010a010a0100
DATA tables<>+56(SB)/8, $0x010a010a010a010a
GLOBL tables<>(SB), RODATA|NOPTR, $64

#define REPEAT(bits, y) \
	MOVL         $bits, DX \
	VMOVD        DX, X0    \
	VPBROADCASTD X0, y

// func parseAVX2(r *run, dst []int64, text []byte)
TEXT ·parseAVX2(SB), 0, $1616-56
	MOVQ r+0(FP), RUN
	MOVQ run_gapSize(RUN), GAP
	MOVQ dst_base+8(FP), OUT
	MOVQ dst_len+16(FP), DX
	LEAQ (-8*CELLS)(OUT)(DX*8), DX // room for a round
	MOVQ DX, lastOut-16(SP)
	MOVQ text_base+32(FP), START
	MOVQ text_len+40(FP), DX
	LEAQ -72(START)(DX*1), DX      // room for a block and a gap
	MOVQ DX, lastBlock-8(SP)
	ADDQ run_start(RUN), START
	LEAQ -64(START), BLOCK
	LEAQ tables<>(SB), TABLES
	XORL DIGITS, DIGITS

	REPEAT(0x46464646, Y2) // adding it makes the digits the ten highest signed bytes
	REPEAT(0x75757575, Y3) // the byte below those
	REPEAT(0x00010064, Y5) // 100 and 1
	REPEAT(0x00012710, Y6) // 10,000 and 1
	REPEAT(100000000, Y7)
	VBROADCASTI128 48(TABLES), Y4
	VPXOR          ZERO, ZERO, ZERO
	VPXOR          WEIGHT, WEIGHT, WEIGHT

round:
	CMPQ OUT, lastOut-16(SP)
	JHI  done
	MOVQ SP, CELL

block:
	LEAQ      (16*ROUND)(SP), DX
	CMPQ      CELL, DX
	JCC       convert
	ADDQ      $64, BLOCK
	CMPQ      BLOCK, lastBlock-8(SP)
	JHI       stop
	VPADDB    (BLOCK), Y2, Y0
	VPADDB    32(BLOCK), Y2, Y1
	VPCMPGTB  Y3, Y0, Y0
	VPCMPGTB  Y3, Y1, Y1
	SHRQ      $63, DIGITS
	MOVQ      DIGITS, ENDS
	VPMOVMSKB Y0, DIGITS
	VPMOVMSKB Y1, DX
	SHLQ      $32, DX
	ORQ       DX, DIGITS
	LEAQ      (ENDS)(DIGITS*2), ENDS // after a digit
	ANDNQ     ENDS, DIGITS, ENDS     // and not one itself
	JEQ       block

number:
	TZCNTQ ENDS, END
	ADDQ   BLOCK, END
	MOVQ   (END), DX
	ANDQ   run_gapMask(RUN), DX
	CMPQ   DX, run_gap(RUN)
	JNE    stop

	// No number ended since START, so all are digits if the first is.
	XORL    MINUS, MINUS
	CMPB    (START), $'-'
	SETEQ   MINUS
	MOVBLZX (START)(MINUS*1), DX
	MOVQ    END, WIDTH
	SUBQ    START, WIDTH
	SUBQ    MINUS, WIDTH
	CMPQ    WIDTH, $15
	JHI     stop
	CMPB    DX, 32(TABLES)(WIDTH*1)
	JCS     stop
	CMPB    DX, $'9'
	JHI     stop

	VMOVDQU -16(END), X0
	VPAND   (TABLES)(WIDTH*1), X0, X0
	VMOVDQU X0, (CELL)
	MOVB    MINUS, (CELL)
	ADDQ    $16, CELL
	LEAQ    (END)(GAP*1), START
	BLSRQ   ENDS, ENDS
	JNE     number
	JMP     block

stop:
	MOVQ $0, lastOut-16(SP) // so that this round is the last

convert:
	VMOVDQU ZERO, (CELL) // padding, which weighs nothing
	VMOVDQU ZERO, 32(CELL)
	MOVQ    SP, AX
	SUBQ    AX, CELL
	SHRQ    $1, CELL
	ADDQ    OUT, CELL    // now where the round's numbers end

four:
	// Join neighbours, into two numbers of eight digits and then into one.
	VMOVDQU     (AX), Y0
	VMOVDQU     32(AX), Y1
	VPUNPCKLQDQ Y1, Y0, Y10
	VPMADDUBSW  Y4, Y0, Y0
	VPMADDUBSW  Y4, Y1, Y1
	VPMADDWD    Y5, Y0, Y0
	VPMADDWD    Y5, Y1, Y1
	VPACKUSDW   Y1, Y0, Y0
	VPMADDWD    Y6, Y0, Y0
	VPMULUDQ    Y7, Y0, Y1
	VPSRLQ      $32, Y0, Y0
	VPADDQ      Y1, Y0, Y0
	VPADDQ      Y0, WEIGHT, WEIGHT
	VPSLLQ      $63, Y10, Y10      // the signs
	VPSUBQ      Y0, ZERO, Y1
	VBLENDVPD   Y10, Y1, Y0, Y0
	VPERMQ      $0xd8, Y0, Y0      // packing had swapped the middle two
	VMOVDQU     Y0, (OUT)
	ADDQ        $64, AX
	ADDQ        $32, OUT
	CMPQ        OUT, CELL
	JCS         four
	MOVQ        CELL, OUT
	JMP         round

done:
	SUBQ         text_base+32(FP), START
	MOVQ         START, run_start(RUN)
	SUBQ         dst_base+8(FP), OUT
	SHRQ         $3, OUT
	MOVQ         OUT, run_count(RUN)
	VEXTRACTI128 $1, WEIGHT, X0
	VPADDQ       WEIGHT, Y0, Y0
	VPSRLDQ      $8, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, run_weight(RUN)
	VZEROUPPER
	RET
