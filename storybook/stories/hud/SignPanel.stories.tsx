import type { Meta, StoryObj } from '@storybook/react-vite';
import { SignPanel } from '../../../src/ui/hud/SignPanel';
import { afterScript, atSign, LEARNER, levelStart } from '../../support/fixtures';
import { hudOf } from '../../support/scenes';

const meta = { component: SignPanel } satisfies Meta<typeof SignPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Short: Story = { args: { sign: hudOf(atSign(levelStart(), '成田空港')).sign! } };

export const FourRows: Story = { args: { sign: hudOf(atSign(levelStart('001-airport', LEARNER), '番線')).sign! } };

export const Explained: Story = { args: { sign: hudOf(afterScript(atSign(levelStart(), '鉄道'), 'help')).sign! } };

export const NobodyNear: Story = {
  args: { sign: { ...hudOf(atSign(levelStart('s01-one-way'), '方面')).sign!, ask: 'nobodyNear' } },
};

export const Board: Story = { args: { sign: hudOf(atSign(levelStart(), 'board')).sign! } };
