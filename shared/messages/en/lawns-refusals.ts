/** Why a layout, a shot or a yard file is refused. */
export const lawnsRefusals = {} as const;
