/**
 * JPEG as ITU-T T.81 has it: sequential and progressive, with Huffman codes and 8 bits a sample.
 */
@NullMarked
package io.pdfworks.engine.image.jpeg;

import org.jspecify.annotations.NullMarked;
